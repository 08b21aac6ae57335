_id: croweBotchTable1
name: Crafting Botches
img: systems/clan-crowe/icons/cracked-shield.svg
description: "<p>A botch in a design from scratch, or in construction, draws its drawback from here. To change it,
  press <em>Edit the botch table</em> on an artifact's Design step: the system then uses your world's copy.</p> <p>A
  result that points to a drawback Item adds that drawback, with the result's description as its wording. A text
  result adds a drawback for you to rule on. Keep the formula covering every result.</p>"
formula: 1d10
replacement: true
displayRoll: false
flags:
  clan-crowe:
    botches: true
results:
  - type: document
    name: Increased Cost
    img: systems/clan-crowe/icons/weight.svg
    description: <p>It drinks deeper than it should.</p>
    documentUuid: Compendium.clan-crowe.features.Item.$id:features/increased-cost
    weight: 1
    range:
      - 1
      - 1
  - type: document
    name: Requirements
    img: systems/clan-crowe/icons/padlock.svg
    description: <p>It sleeps from dawn until dusk.</p>
    documentUuid: Compendium.clan-crowe.features.Item.$id:features/requirements
    weight: 1
    range:
      - 2
      - 2
  - type: document
    name: Requirements
    img: systems/clan-crowe/icons/padlock.svg
    description: <p>It does nothing under a roof.</p>
    documentUuid: Compendium.clan-crowe.features.Item.$id:features/requirements
    weight: 1
    range:
      - 3
      - 3
  - type: document
    name: Requirements
    img: systems/clan-crowe/icons/padlock.svg
    description: <p>It fails anyone who has told a lie since sunrise.</p>
    documentUuid: Compendium.clan-crowe.features.Item.$id:features/requirements
    weight: 1
    range:
      - 4
      - 4
  - type: document
    name: Requirements
    img: systems/clan-crowe/icons/padlock.svg
    description: <p>It is dead for a day after crossing running water.</p>
    documentUuid: Compendium.clan-crowe.features.Item.$id:features/requirements
    weight: 1
    range:
      - 5
      - 5
  - type: document
    name: Maintenance
    img: systems/clan-crowe/icons/sands-of-time.svg
    description: <p>It must be washed in milk from a white cow.</p>
    documentUuid: Compendium.clan-crowe.features.Item.$id:features/maintenance
    weight: 1
    range:
      - 6
      - 6
  - type: document
    name: Maintenance
    img: systems/clan-crowe/icons/sands-of-time.svg
    description: <p>It must be praised aloud in a new verse.</p>
    documentUuid: Compendium.clan-crowe.features.Item.$id:features/maintenance
    weight: 1
    range:
      - 7
      - 7
  - type: text
    name: Keening
    img: systems/clan-crowe/icons/hunting-horn.svg
    description: <p>It wails when it is used, and can be heard across a valley.</p>
    weight: 1
    range:
      - 8
      - 8
  - type: text
    name: Crow-haunted
    img: systems/clan-crowe/icons/raven.svg
    description: <p>Crows follow its bearer everywhere, and give away any ambush.</p>
    weight: 1
    range:
      - 9
      - 9
  - type: text
    name: Coveted
    img: systems/clan-crowe/icons/cursed-star.svg
    description: <p>A lord of the sídhe believes that it is his, and will send for it.</p>
    weight: 1
    range:
      - 10
      - 10
