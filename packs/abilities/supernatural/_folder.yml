name: Supernatural Abilities
color: "#24483a"
sort: 12000
