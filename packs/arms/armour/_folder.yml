name: Armour
color: "#24483a"
sort: 9000
