name: Ember from Goibniu's Forge
type: component
img: systems/clan-crowe/icons/fire-gem.svg
system:
  countsAs: 2
  description: <p>The smith of the gods finished a spear in three blows at this fire. It has not gone out since, and must be carried in a horn.</p>
