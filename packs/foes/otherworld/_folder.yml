name: The Otherworld
color: "#24483a"
sort: 19000
