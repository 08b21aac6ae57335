name: The Dead
color: "#24483a"
sort: 19600
