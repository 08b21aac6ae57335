name: Horn of the Brown Bull
type: component
img: systems/clan-crowe/icons/bull-horns.svg
system:
  description: <p>It would hold a night's drink for nine. Whatever is bound with it will not give ground.</p>
