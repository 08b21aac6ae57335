name: Weapons and Armour
color: "#24483a"
sort: 1000
