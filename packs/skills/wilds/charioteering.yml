name: Charioteering
type: skill
img: systems/clan-crowe/icons/chariot.svg
system:
  identifier: charioteering
  description: <p>Driving a pair of ponies over broken ground while someone fights from the pole.</p>
