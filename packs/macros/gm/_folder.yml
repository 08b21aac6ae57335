name: For the GM
color: "#24483a"
sort: 1000
