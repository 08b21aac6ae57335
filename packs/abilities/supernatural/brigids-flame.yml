name: Brigid's Flame
type: ability
img: systems/clan-crowe/icons/fire-ray.svg
system:
  identifier: brigids-flame
  description: <p>A spark of the fire that never goes out lives in your palm. It lights a hearth as gladly as it burns a
    foe.</p> <p><em>An example of ours, not from the house rules.</em></p>
  kind: supernatural
  moves:
    hurl:
      order: 1
      aim: foe
      ranged: true
      against: defense
      does: damage
      manoeuvre: 2
      condition: burning
      uses: 2
      per: fight
