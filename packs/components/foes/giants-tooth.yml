name: Giant's Tooth
type: component
img: systems/clan-crowe/icons/tooth.svg
system:
  description: <p>As big as a quern, and harder. Ground fine and worked into iron, it lends the metal some of its owner's stubbornness.</p>
