_id: qlQwrhTyEDD2wu6L
name: The Sídhe
color: "#24483a"
sort: 19000
