name: Iron from a Fallen Star
type: component
img: systems/clan-crowe/icons/burning-meteor.svg
system:
  description: <p>It came down over the bog on a clear night, and was still warm at Beltane. It takes an edge that no rust will touch.</p>
