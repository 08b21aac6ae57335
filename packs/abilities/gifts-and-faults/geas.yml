name: Geas
type: fault
img: systems/clan-crowe/icons/knot.svg
system:
  description: <p>One thing is forbidden to you, such as refusing a feast. Your enemies would dearly like to learn what.</p>
