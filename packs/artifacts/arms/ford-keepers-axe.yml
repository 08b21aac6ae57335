name: The Ford-Keeper's Axe
type: artifact
img: systems/clan-crowe/icons/war-axe.svg
system:
  description: <p>A plain, heavy axe whose edge has never needed a stone. Four wardens of the same ford have carried it,
    and none was moved from the spot.</p>
  readyMade: true
  power: 2
  usefulness: 2
  form: weapon
  modifier: 3
  skill: Axe
  delivery: melee
  moves:
    hold:
      order: 1
      name: Hold the Ford
      aim: self
      against: difficulty
      difficulty: 1
      does: condition
      condition: warded
      words: Nothing moves you from where you stand.
      uses: 1
      per: fight
