name: The Herdboy's Sling
type: artifact
img: systems/clan-crowe/icons/sling.svg
system:
  description: <p>It was plaited for a child who had a flock to guard and no gift at all, so it asks no motes of anyone.</p>
  readyMade: true
  power: 1
  usefulness: 2
  form: weapon
  modifier: 3
  skill: Sling
  delivery: ranged
  features:
    reducedCost:
      name: Reduced Cost
      kind: reducedCost
      order: 1
      points: 2
    maintenance:
      name: Maintenance
      kind: maintenance
      order: 2
      points: 1
      intervalDays: 28
      detail: Grease the cords with the fat of a wolf.
