name: Quick to Anger
type: fault
img: systems/clan-crowe/icons/angry-eyes.svg
system:
  description: <p>You have never yet let an insult go by.</p>
