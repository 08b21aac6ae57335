name: Hazelnut from the Well of Segais
type: component
img: systems/clan-crowe/icons/acorn.svg
system:
  description: <p>Nine hazels lean over the well where the Boyne rises. This nut was caught before the salmon could have it, so the wisdom is still inside.</p>
