name: The Ford of Crows
img: systems/clan-crowe/assets/ford.svg
caption: <p>A first fight and a first forging, for up to four players.</p>
description: >-
  <p>Raiders have come for the cattle of Clan Crowe, and four Chosen hold the ford. Behind them, in the forge, lies a
  half-made spear.</p> <p>This adds a scene, four ready Chosen, their foes and a short guide for the GM.</p>

folders:
  - { _id: fordWarBand00000, name: The War Band, type: Actor, color: "#24483a", sort: 1000 }
  - { _id: fordFoes00000000, name: Foes at the Ford, type: Actor, color: "#4a1a16", sort: 2000 }

# Every player owns every Chosen, so that anyone can pick one up.
actors:
  - { $from: chosen/brannoc, folder: fordWarBand00000, ownership: { default: 3 } }
  - { $from: chosen/niamh, folder: fordWarBand00000, ownership: { default: 3 } }
  - { $from: chosen/fintan, folder: fordWarBand00000, ownership: { default: 3 } }
  - { $from: chosen/gobnait, folder: fordWarBand00000, ownership: { default: 3 } }
  - { $from: foes/raider, folder: fordFoes00000000 }
  - { $from: foes/giant, folder: fordFoes00000000 }

scenes:
  - _id: fordOfCrowsScene
    name: The Ford of Crows
    active: true
    navigation: true
    width: 1400
    height: 1000
    padding: 0
    background: { src: systems/clan-crowe/assets/ford.svg }
    backgroundColor: "#14231d"
    grid: { type: 1, size: 100, distance: 2, units: m }
    tokenVision: false
    tokens:
      - &chosen
        name: Brannoc
        actorId: $id:chosen/brannoc
        texture: { src: systems/clan-crowe/assets/tokens/brannoc.svg }
        x: 600
        y: 400
        actorLink: true
        disposition: 1
        displayName: 50
        displayBars: 50
        lockRotation: true
        bar1: { attribute: vitality }
      - <<: *chosen
        name: Niamh
        actorId: $id:chosen/niamh
        texture: { src: systems/clan-crowe/assets/tokens/niamh.svg }
        x: 500
        y: 600
      - <<: *chosen
        name: Fintan
        actorId: $id:chosen/fintan
        texture: { src: systems/clan-crowe/assets/tokens/fintan.svg }
        x: 400
        y: 300
      - <<: *chosen
        name: Gobnait
        actorId: $id:chosen/gobnait
        texture: { src: systems/clan-crowe/assets/tokens/gobnait.svg }
        x: 300
        y: 600
      - &raider
        name: Old Raider
        actorId: $id:foes/raider
        texture: { src: systems/clan-crowe/assets/tokens/raider.svg }
        x: 700
        y: 400
        actorLink: false
        disposition: -1
        displayName: 50
        displayBars: 50
        lockRotation: true
        bar1: { attribute: vitality }
      - { <<: *raider, name: Tall Raider, x: 800, y: 600 }
      - { <<: *raider, name: Young Raider, x: 900, y: 400 }
      - <<: *raider
        name: Giant
        actorId: $id:foes/giant
        texture: { src: systems/clan-crowe/assets/tokens/giant.svg }
        x: 1100
        y: 600
        width: 2
        height: 2
        hidden: true
