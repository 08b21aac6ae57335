name: Beasts
color: "#24483a"
sort: 18000
