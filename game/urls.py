from django.urls import path

from .views import analysis, calendar, clubs, devices, games, history, offline, pages, records

urlpatterns = [
    path("", games.home, name="home"),
    path("deal/", games.single_deal, name="deal"),
    path("round/", games.a_round, name="own-round"),
    path("round/<str:number>/", games.a_round, name="round"),
    path("daily/", games.daily, name="daily"),
    path("daily/<str:day>/", games.daily, name="day"),
    path("games/", games.started_games, name="games"),
    path("guide/", games.guide, name="guide"),
    path("calendar/", calendar.calendar, name="calendar"),
    path("calendar/<str:name>/", calendar.calendar, name="month"),
    path("stats/", records.records, name="stats"),
    path("stats/round/<int:number>/<int:row>/", records.past_round, name="past-round"),
    path("settings/", pages.settings, name="settings"),
    path("relaxed/", pages.relaxed, name="relaxed"),
    path("rules/", pages.rules, name="rules"),
    path("manifest.webmanifest", pages.manifest, name="manifest"),
    path("favicon.ico", pages.favicon),
    *analysis.urlpatterns,
    *clubs.urlpatterns,
    *devices.urlpatterns,
    *history.urlpatterns,
    *offline.urlpatterns,
]
