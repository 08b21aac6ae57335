name: Benefits
color: "#24483a"
sort: 1000
