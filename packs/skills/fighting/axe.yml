name: Axe
type: skill
img: systems/clan-crowe/icons/crossed-axes.svg
system:
  identifier: axe
  description: <p>Hewing with any axe, and hooking a shield aside with its beard. Attacks and parries.</p>
