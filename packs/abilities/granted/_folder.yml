name: Granted Abilities
color: "#24483a"
sort: 11000
