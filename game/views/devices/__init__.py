"""Playing on another device: the private link, the file, and erasing."""

from django.urls import path

from . import linking, transfer

urlpatterns = [
    path("devices/", linking.devices, name="devices"),
    path("me/", linking.private_link),
    path("me/<str:key>/", linking.private_link, name="private-link"),
    path("export/", transfer.export, name="export"),
    path("transfer/", transfer.transfer, name="transfer"),
    path("reset/", transfer.reset, name="reset"),
]
