name: Melee Weapons
color: "#24483a"
sort: 5000
