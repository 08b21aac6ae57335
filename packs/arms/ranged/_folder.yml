name: Ranged Weapons
color: "#24483a"
sort: 7000
