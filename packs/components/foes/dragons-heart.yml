name: Dragon's Heart
type: component
img: systems/clan-crowe/icons/heart-organ.svg
system:
  countsAs: 3
  description: <p>It beats about once a day. The river that it is washed in will boil, and its fish will not come back.</p>
