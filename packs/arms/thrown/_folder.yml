name: Thrown Weapons
color: "#24483a"
sort: 6000
