name: For Everyone
color: "#24483a"
sort: 2000
