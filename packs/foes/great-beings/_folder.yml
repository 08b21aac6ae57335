name: Great Beings
color: "#24483a"
sort: 20000
