# What the robot can talk about in any world. Each key is that of a reply.
the_time: [the time, what time it is, the current time, the time of day]
today: [what day is today, what day it is, the date, today's date, the day, the date today]
tomorrow: [what day is tomorrow, tomorrow's date, the date tomorrow]
weekday: [the day of the week, the weekday]
day_of_month: [the day of the month]
about_myself: [something about yourself, about yourself, who you are, your name]
