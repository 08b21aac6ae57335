name: Noble Fosterage
type: gift
img: systems/clan-crowe/icons/crenel-crown.svg
system:
  description: <p>You were raised in another chief's hall, and can still claim a bed and a hearing there.</p>
