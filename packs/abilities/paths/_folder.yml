name: Magic Paths
color: "#24483a"
sort: 13000
