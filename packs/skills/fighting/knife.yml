name: Knife
type: skill
img: systems/clan-crowe/icons/knife-thrust.svg
system:
  identifier: knife
  description: <p>Close work with a dagger, or with whatever sharp thing was on the belt.</p>
