name: Path of Mists
type: ability
img: systems/clan-crowe/icons/fog.svg
system:
  identifier: path-of-mists
  description: <p>Calling fog, hiding a host and leading travellers astray. Its moves are three things that it can do.
    For any other, say what you attempt and roll this Path against the GM's difficulty.</p> <p><em>An example of ours,
    not from the house rules.</em></p>
  kind: path
  moves:
    fog:
      order: 1
      name: Call the Fog
      aim: self
      against: difficulty
      difficulty: 1
      does: words
      words: Fog rises for a spear's cast around you, thick enough to hide a host.
    cloak:
      order: 2
      name: Cloak of Mist
      img: systems/clan-crowe/icons/cloak.svg
      aim: ally
      ranged: true
      against: difficulty
      difficulty: 1
      does: condition
      condition: warded
      uses: 1
      per: fight
    astray:
      order: 3
      name: Lead Astray
      img: systems/clan-crowe/icons/footsteps.svg
      aim: foe
      ranged: true
      against: trait
      againstTrait: Will
      does: condition
      condition: frightened
      words: They lose their way among shapes in the mist.
