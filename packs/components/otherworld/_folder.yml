name: From the Otherworld
color: "#24483a"
sort: 20000
