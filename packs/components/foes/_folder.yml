name: From great foes
color: "#24483a"
sort: 30000
