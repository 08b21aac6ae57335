name: The Shepherd's Fleece
type: artifact
img: systems/clan-crowe/icons/cloak.svg
system:
  description: <p>To the eye it is a greasy sheepskin. It has turned spears at three feasts where the guests were asked
    to come unarmed.</p>
  readyMade: true
  power: 3
  usefulness: 2
  form: armour
  armour: 2
  features:
    subtle:
      name: Subtle
      kind: subtle
      order: 1
      points: 2
    maintenance:
      name: Maintenance
      kind: maintenance
      order: 2
      points: 1
      intervalDays: 84
      detail: Leave it out for a night to take the dew.
