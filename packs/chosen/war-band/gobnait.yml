name: Gobnait the Smith
type: chosen
img: systems/clan-crowe/assets/tokens/gobnait.svg
prototypeToken:
  name: Gobnait
  actorLink: true
  disposition: 1
  displayName: 50
  displayBars: 50
  lockRotation: true
  sight:
    enabled: true
  texture:
    src: systems/clan-crowe/assets/tokens/gobnait.svg
  bar1:
    attribute: vitality
system:
  kind: bloodline
  pantheon: tuatha
  patron: Goibniu
  inPlay: true
  attributes:
    body: 1
    instinct: -1
    will: 0
    intelligence: 2
  notes: <p>Goibniu was her grandmother's grandfather, and no fire has ever burnt her. She goes with the war band to see
    how her work holds up.</p> <p><strong>In a fight:</strong> Parry with the shield, then answer with the hammer.
    <strong>At the forge:</strong> she has all three skills that design needs, and her abilities make her the one to
    build artifacts.</p>
items:
  - $from: skills/crafts
    system:
      level: 3
      specialty: 3
  - $from: skills/lore
    system:
      level: 2
  - $from: skills/occult
    system:
      level: 2
  - $from: skills/club
    system:
      level: 2
  - $from: skills/shield
    system:
      level: 1
  - $from: skills/brawling
    system:
      level: 0
  - $from: skills/dodge
    system:
      level: 0
  - $from: skills/persuasion
    system:
      level: 0
  - $from: skills/law
    system:
      level: 0
  - $from: skills/healing
    system:
      level: 0
  - $from: arms/smiths-hammer
  - $from: arms/round-shield
  - $from: arms/boiled-leather
  - $from: arms/smiths-tools
  - $from: abilities/hands-of-goibniu
  - $from: abilities/forge-wisdom
  - $from: abilities/pride
    system:
      tie: Nothing I make shall fail its bearer
      level: 2
  - $from: abilities/loyalty
    system:
      level: 0
  - _id: giantBiterPlans0
    name: Plans for Giant-Biter
    type: plans
    img: systems/clan-crowe/icons/scroll-unfurled.svg
    system:
      <<:
        &blueprint {
          power: 2,
          usefulness: 2,
          form: weapon,
          modifier: 3,
          skill: Spear,
          delivery: melee,
          throwable: true,
        }
      description: <p>A spear with a head of sky iron, which hums when anything very large is near. Gobnait's
        grandmother scratched its design on a calfskin, and never found the iron for it.</p>
      artifactName: Giant-Biter
      artifactImg: systems/clan-crowe/icons/sun-spear.svg
  - _id: giantBiter000000
    name: Giant-Biter
    type: artifact
    img: systems/clan-crowe/icons/sun-spear.svg
    system:
      <<: *blueprint
      description: <p>A spear with a head of sky iron, which hums when anything very large is near. Once finished and
        attuned, it is a +3 weapon in the hand or thrown.</p>
      design: { route: plans, source: "Actor.$id:chosen/gobnait.Item.giantBiterPlans0" }
      approval: granted
      workshop: basic
      components: 2
      componentNotes: Iron from a fallen star, and a shaft of lightning-struck ash.
      # Three rolls made, for 12 of the 25 successes.
      # They were made before play begins, so the world clock has nothing to catch up on.
      clock: { days: 42 }
      log:
        giantBiterRoll010: &roll
          kind: roll
          task: construction
          difficulty: 4
          days: 14
          step: giantBiterRoll01
          order: 1
          faces: [7, 3, 10, 5, 8, 1, 6, 9, 2, 4, 7]
          successes: 9
          gain: 5
        giantBiterRoll020:
          <<: *roll
          step: giantBiterRoll02
          order: 2
          faces: [2, 8, 5, 6, 1, 9, 3, 4, 7, 6, 2]
          successes: 6
          gain: 2
        giantBiterRoll030:
          <<: *roll
          step: giantBiterRoll03
          order: 3
          faces: [10, 4, 7, 9, 3, 6, 8, 2, 5, 7, 1]
