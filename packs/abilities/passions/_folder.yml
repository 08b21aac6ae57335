name: Passions
color: "#24483a"
sort: 14000
