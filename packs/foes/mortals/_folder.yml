name: Mortals
color: "#24483a"
sort: 17000
