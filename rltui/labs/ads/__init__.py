from rltui.labs.ads.lab import Ads

LAB = Ads
