name: Fighting
color: "#24483a"
sort: 1000
