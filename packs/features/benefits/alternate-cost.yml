name: Alternate Cost
type: benefit
img: systems/clan-crowe/icons/heart-drop.svg
system:
  description: <p>Five motes of the cost are paid with one Willpower or one Health Level, as the maker chooses. If the
    motes would be committed, so is that. Once it asks for no motes at all, a mortal can wield it.</p> <p>It costs 1
    point (a ruling), and can be added more than once.</p>
  kind: alternateCost
  pays: willpower
