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
  - _id: clanCroweWarBand
    name: Clan Crowe
    type: band
    img: &banner systems/clan-crowe/assets/tokens/band.svg
    folder: fordWarBand00000
    ownership: { default: 2 }
    prototypeToken:
      name: Clan Crowe
      texture: { src: *banner }
      actorLink: true
      disposition: 1
      sight: { enabled: true }
      bar1: { attribute: null }
    system:
      members:
        - Actor.$id:chosen/brannoc
        - Actor.$id:chosen/niamh
        - Actor.$id:chosen/fintan
        - Actor.$id:chosen/gobnait
      workshop: basic
      notes: <p>Four of the Chosen who share one fire, one forge and whatever they bring home.</p>
    items:
      - name: Milk Cow
        type: gear
        img: systems/clan-crowe/icons/cow.svg
        flags: { clan-crowe: { cattle: 1 } }
        system: { quantity: 12, description: <p>All other wealth is measured against her.</p> }
      - name: Silver Arm-Ring
        type: gear
        img: systems/clan-crowe/icons/ring.svg
        flags: { clan-crowe: { cattle: 2 } }
        system: { quantity: 3, description: <p>Enough to thank a poet or to mend an insult.</p> }

scenes:
  - _id: fordOfCrowsScene
    name: The Ford of Crows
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
        sight: { enabled: true }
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

journal:
  - _id: fordOfCrowsGuide
    name: Running the Ford of Crows
    pages:
      - name: Before you begin
        type: text
        sort: 100000
        text:
          format: 1
          content: >-
            <blockquote><p>The crows came first, as they do. Now there are three strangers on the far bank, counting
            your cattle aloud, and the oldest has just stepped into the water.</p></blockquote>
            <p>Have each player pick a Chosen. Everyone can open all four, and each one's notes say how to fight with
            them.</p>
            <ul><li>@UUID[Actor.$id:chosen/brannoc]{Brannoc the Red} hits hardest.</li>
            <li>@UUID[Actor.$id:chosen/niamh]{Niamh Swiftspear} hits first.</li>
            <li>@UUID[Actor.$id:chosen/fintan]{Fintan of the Mists} has a sling, a little magic and the healer's
            bag.</li>
            <li>@UUID[Actor.$id:chosen/gobnait]{Gobnait the Smith} has a spear half made.</li></ul>
            <p>You need not learn @UUID[Compendium.clan-crowe.rules.JournalEntry.$id:rules/the-rules]{the rules} first:
            every card shows its working.</p>
      - name: The fight
        type: text
        sort: 200000
        text:
          format: 1
          content: >-
            <ol><li><strong>Start the battle.</strong> Press B, or <strong>Start a battle</strong> in the combat
            tracker, and confirm the two sides. The battle board opens for everyone, and shows you how the fight is
            likely to go.</li>
            <li><strong>The players declare.</strong> Each clicks their Chosen, presses Attack, and clicks a raider.</li>
            <li><strong>You declare.</strong> Press <strong>Declare NPCs</strong>.</li>
            <li><strong>Press Resolve.</strong> Every blow falls, the wounds go on the tokens, and one card tells the
            round. Click a line of it to see the dice. Declarations stand, so only those whose foe is down need choose
            again.</li></ol>
            <p>Have a raider declare a Clash on Gobnait, and tell her so: it is a Clash only if she declares one too.
            Anyone who attacks has only a reflex, so it pays to Defend when outnumbered. When a Chosen is Hurt, remind
            them that a Passion Point lifts the penalty.</p>
            <p>For a single blow, such as a sling stone before the fight, a player targets a raider and clicks a weapon on
            their sheet. You answer on its card.</p>
            <p>The stepping stones are slick. Whoever charges across rolls [[/trait Athletics Fair]], or falls and takes [[/wound 1]]{a Scratch}.</p>
            <p>A @UUID[Actor.$id:foes/raider]{Raider} runs when Very Hurt. The last to go shouts that the one who sent
            them will come for the cattle himself, at Samhain. Press <strong>End the fight</strong> on the board, or
            its flag if some still stand, and let Fintan see to the wounds.</p>
            <p>Then open the band, @UUID[Actor.clanCroweWarBand]{Clan Crowe}. <strong>Spoils</strong> puts the fallen
            raiders' gear in its hoard, and <strong>Award</strong> gives everyone experience: 2 each is fair.</p>
      - name: The forging
        type: text
        sort: 300000
        text:
          format: 1
          content: >-
            <p>Samhain is six weeks away. Gobnait has been making
            @UUID[Actor.$id:chosen/gobnait.Item.giantBiter000000]{Giant-Biter}, a rating 2 spear, and has 12 of the 25
            successes that it needs. You have already approved it.</p>
            <ol><li><strong>Grant the weeks.</strong> Open @UUID[Actor.clanCroweWarBand]{Clan Crowe}, type 6 beside
            Weeks, and press <strong>Grant the weeks</strong>. The downtime window opens for everyone.</li>
            <li><strong>Everyone chooses.</strong> Gobnait crafts, and has time for three rolls: alone, she finishes
            about three times in five. Two Chosen at the bellows make that nearly three in four, but only those who rest
            heal more than Scratches. Someone may prefer to seek a component for the next artifact.</li>
            <li><strong>Pass the weeks.</strong> One press rolls, heals and moves the calendar on, and one card tells how
            it went. If a search succeeded, name the find there. Undo takes it all back.</li>
            <li>Once the spear is finished she can give it to Niamh, who must attune it before she can use it.</li></ol>
            <p>If the band wants better odds, let them talk the king into lending his forge, and choose it in the spear's
            Tools step. If the spear is not ready, the Giant comes all the same. His tooth will make a fine
            component.</p>
      - name: The Giant
        type: text
        sort: 400000
        text:
          format: 1
          content: >-
            <blockquote><p>On Samhain eve the crows leave the stones all at once. Beyond the river, something that you
            had taken for a hill stands up.</p></blockquote>
            <p>Anyone on watch who makes [[/trait Awareness Good]] has a round to prepare.</p>
            <p>Reveal the hidden @UUID[Actor.$id:foes/giant]{Giant} on the east bank, and start a battle.
            Nobody can Parry him or Clash with
            him, and each of his boxes from Hurt up takes two wounds.</p>
            <p>He has two actions, and one blow of his can fell a Chosen who is engaged. When he winds up
            <strong>Sweep</strong>, the players see whom it is meant for, and those should Defend while the rest attack. He gives up the ford once he is Very Hurt.</p>
            <p>If time is short, settle it with one
            @UUID[Compendium.clan-crowe.macros.Macro.$id:macros/story-element]{Story Element}: the war band against
            Great.</p>
