name: Persuasion
type: skill
img: systems/clan-crowe/icons/talk.svg
system:
  identifier: persuasion
  description: <p>Bargaining, flattering and making peace between proud people.</p>
