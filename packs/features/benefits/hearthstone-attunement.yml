name: Hearthstone Attunement
type: benefit
img: systems/clan-crowe/icons/gem-pendant.svg
system:
  description: <p>The artifact has a setting for a hearthstone. While a stone sits in it, attunement costs less by twice
    the stone's rating. The maker may shape the setting to take only stones of some rating or more.</p> <p>It costs 1
    point.</p>
  kind: hearthstone
  power: 1
