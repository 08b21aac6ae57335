name: Field and Wilds
color: "#24483a"
sort: 2000
