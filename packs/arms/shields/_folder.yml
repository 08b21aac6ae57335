name: Shields
color: "#24483a"
sort: 8000
