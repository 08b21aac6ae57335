name: From land and sea
color: "#24483a"
sort: 10000
