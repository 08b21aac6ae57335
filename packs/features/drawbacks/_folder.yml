name: Drawbacks
color: "#24483a"
sort: 2000
