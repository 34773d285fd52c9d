from django.urls import path

from .views import analysis, games, pages, transfer

urlpatterns = [
    path("", games.home, name="home"),
    path("deal/", games.single_deal, name="deal"),
    path("round/", games.own_round, name="own-round"),
    path("round/<str:number>/", games.numbered_round, name="round"),
    path("round/<str:number>/best/", analysis.round_best, name="round-best"),
    path("daily/", games.daily, name="daily"),
    path("daily/<str:day>/", games.daily, name="day"),
    path("best/", analysis.best, name="best"),
    path("review/", analysis.review_hole, name="review"),
    path("calendar/", pages.calendar, name="calendar"),
    path("calendar/<str:name>/", pages.calendar, name="month"),
    path("stats/", pages.records, name="stats"),
    path("settings/", pages.preferences, name="settings"),
    path("rules/", pages.rules, name="rules"),
    path("transfer/", transfer.transfer, name="transfer"),
    path("reset/", transfer.reset, name="reset"),
    path("manifest.webmanifest", pages.manifest, name="manifest"),
    path("favicon.ico", pages.favicon),
]
