name: Gear
color: "#24483a"
sort: 10000
